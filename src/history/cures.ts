export const BASE_CURES =
  "Build the base yourself and pass its folder with --against DIR, or compare with stored results with --baseline FILE. " +
  "In the Action, both are the `baseline` input.";
