import * as Type from "typebox/type";

/** A mapping in the spec. Unknown keys are errors; a key with a default may be left out, and is typed as present. */
export function mapping<Properties extends Type.TProperties>(
  properties: Properties,
  options: Type.TObjectOptions = {},
): Type.TObject<Properties> {
  const schema = Type.Object(properties, { additionalProperties: false, ...options });
  const required = Object.entries(properties).filter(([, value]) => !Type.IsOptional(value) && !("default" in value));
  return Object.assign(schema, { required: required.map(([key]) => key) });
}

/** A number from 0 to 1. */
export function share(description: string, options: Type.TNumberOptions = {}): Type.TNumber {
  return Type.Number({ minimum: 0, maximum: 1, description, ...options });
}

/** One value or a list of them. Unlike a union, it fails with one error, at the value that is wrong. */
export function oneOrMany<Item extends Type.TSchema>(
  item: Item,
  options: Type.TArrayOptions = {},
): Type.TUnsafe<Type.Static<Item> | Type.Static<Item>[]> {
  const { type } = item as { type?: string };
  return Type.Unsafe({ ...item, type: [type, "array"], items: item, minItems: 1, ...options });
}
