import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { load } from "npyjs";
import * as Type from "typebox/type";
import { dot } from "../../metrics/cosine.ts";
import { type BitHash, packBits } from "../../metrics/hamming.ts";
import { HashproofError, messageOf } from "../../support/errors.ts";
import { mapping } from "../../support/schema.ts";
import { quote } from "../../support/text.ts";

export const ProjectionOptions = mapping(
  {
    bits: Type.Optional(
      Type.Integer({ minimum: 1, maximum: 8192, description: "Project with a seeded random matrix.", examples: [96] }),
    ),
    seed: Type.Optional(Type.Integer({ description: "Picks that matrix; 0 if left out." })),
    file: Type.Optional(
      Type.String({ minLength: 1, description: "Project with this `.npy` matrix, shaped [bits, dimensions]." }),
    ),
    sign: Type.Optional(
      Type.Unsafe<true>({ enum: [true], description: "No matrix: one bit for each value of the embedding." }),
    ),
  },
  {
    description:
      "Turns the embedding into bits: 1 where a row's score is ≥ 0. Without it, embeddings are compared by cosine.",
    examples: [{ bits: 96 }],
    oneOf: [{ required: ["bits"] }, { required: ["file"] }, { required: ["sign"] }],
    dependencies: { seed: ["bits"] },
  },
);

export async function openProjection(
  { bits = 0, seed = 0, file, sign }: Type.Static<typeof ProjectionOptions>,
  resolve: (path: string) => string,
): Promise<(embedding: Float32Array) => BitHash> {
  if (sign) return (embedding) => packBits(embedding.length, (bit) => embedding[bit]! >= 0);
  let rows = file === undefined ? undefined : await readMatrix(resolve(file), file);
  return (embedding) => {
    rows ??= randomSigns(bits, embedding.length, seed);
    const matrix = rows;
    if (matrix[0]!.length !== embedding.length) {
      throw new HashproofError(
        `the projection is shaped [${matrix.length}, ${matrix[0]!.length}], but the model gives ${embedding.length} values. ` +
          `It must be [bits, ${embedding.length}].`,
      );
    }
    return packBits(matrix.length, (bit) => dot(matrix[bit]!, embedding) >= 0);
  };
}

/** ±1 by the lowest bit of each byte of SHAKE-256, which every language can reproduce exactly. */
function randomSigns(bits: number, dimensions: number, seed: number): Float32Array[] {
  const bytes = createHash("shake256", { outputLength: bits * dimensions })
    .update(`hashproof projection ${seed}`)
    .digest();
  return matrixOf(bits, dimensions, (row, column) => (bytes[row * dimensions + column]! & 1 ? 1 : -1));
}

async function readMatrix(file: string, name: string): Promise<Float32Array[]> {
  const refuse = (reason: string) => new HashproofError(`the projection ${quote(name)} ${reason}.`);
  const { data, shape, fortranOrder } = await load(await readFile(file)).catch((error) => {
    throw refuse(`is not a little-endian NumPy .npy file (${messageOf(error)})`);
  });
  const values = data as unknown as ArrayLike<number>;
  const [bits = 0, dimensions = 0] = shape;
  if (shape.length !== 2 || bits * dimensions === 0)
    throw refuse(`is shaped [${shape.join(", ")}], not [bits, dimensions]`);
  if (values.length !== bits * dimensions) throw refuse("is cut short");
  const rows = matrixOf(bits, dimensions, (row, column) =>
    Number(values[fortranOrder ? column * bits + row : row * dimensions + column]),
  );
  if (!rows.every((row) => row.every(Number.isFinite))) throw refuse("holds NaN or infinity");
  return rows;
}

function matrixOf(rows: number, columns: number, value: (row: number, column: number) => number): Float32Array[] {
  return Array.from({ length: rows }, (_, row) => new Float32Array(columns).map((_, column) => value(row, column)));
}
