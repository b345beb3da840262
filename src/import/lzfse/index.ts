import { Cursor, damaged } from "../cursor.ts";
import { decodeEntropyBlock } from "./entropy.ts";
import { readPackedHeader, readPlainHeader } from "./header.ts";
import { decodeLzvn } from "./lzvn.ts";
import { Output } from "./output.ts";

/** Decodes a stream of Apple's LZFSE, which must hold exactly `size` bytes. */
export function decodeLzfse(stream: Buffer, size: number): Buffer {
  const input = new Cursor(stream);
  const output = new Output(size);
  const readMagic = () => input.take(4).toString("latin1");
  for (let magic = readMagic(); magic !== "bvx$"; magic = readMagic()) {
    const blockSize = input.uint(4);
    output.assertRoom(blockSize);
    const end = output.length + blockSize;
    if (magic === "bvx-") output.append(input.take(blockSize));
    else if (magic === "bvxn") decodeLzvn(new Cursor(input.take(input.uint(4))), output);
    else if (magic === "bvx1") decodeEntropyBlock(input, readPlainHeader(input), blockSize, output);
    else if (magic === "bvx2") decodeEntropyBlock(input, readPackedHeader(input), blockSize, output);
    else throw damaged("it holds an unknown kind of LZFSE block");
    if (output.length !== end) throw damaged("a block is not as long as its header says");
  }
  input.finish();
  if (output.length < size) throw damaged("it holds less than its header says");
  return output.bytes;
}
