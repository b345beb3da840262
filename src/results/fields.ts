import * as Type from "typebox/type";

export const number = (description: string) => Type.Number({ description });
export const whole = (description: string) => Type.Integer({ minimum: 0, description });
export const text = (description: string) => Type.String({ description });
export const texts = (description: string) => Type.Array(Type.String(), { description });

export const Outcome = Type.Enum(["pass", "fail", "ungated"], {
  description: "`ungated`: measured, but held to no limit. It is not a pass.",
});

export type Outcome = Type.Static<typeof Outcome>;

export const Unit = Type.String({ pattern: "^[ a-z°×%]*$", description: "What follows a value in text." });
