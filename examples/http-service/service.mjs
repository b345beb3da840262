// A stand-in for a hashing service, on a free loopback port, whose address it prints: node service.mjs [--release 2]
// It answers a posted image with a 64-bit difference hash. Release 2 resizes with another filter, as an upgrade of a
// real service's image library might.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import sharp from "sharp";

const { release } = parseArgs({ options: { release: { type: "string", default: "1" } } }).values;
const kernel = release === "1" ? "lanczos3" : "nearest";

async function differenceHash(file) {
  const grey = await sharp(file).autoOrient().resize(9, 8, { fit: "fill", kernel }).greyscale().raw().toBuffer();
  let bits = 0n;
  for (let y = 0; y < 8; y++) {
    for (let x = 0; x < 8; x++) bits = (bits << 1n) | BigInt(grey[9 * y + x + 1] > grey[9 * y + x]);
  }
  return bits.toString(16).padStart(16, "0");
}

const server = createServer(async (request, response) => {
  const answer = (status, json) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(json));
  try {
    answer(200, { hash: await differenceHash(await buffer(request)) });
  } catch (error) {
    answer(400, { error: error.message });
  }
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/hash`));
