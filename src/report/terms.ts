/** The terms of the field that the reports use, each with its explanation. */
const TERMS: [RegExp, string][] = [
  [/\bfixtures?\b/i, "A fixture is one of the test images."],
  [/\bcases?\b/i, "A case is one edit at one strength."],
  [/\bgated\b/i, "Not gated means measured, but held to no limit."],
  [/\bseparation\b/i, "Separation is how much more similar copies are than different images."],
  [/\brecall\b/i, "Recall is the share of copies that are found."],
  [/\bAUC\b/, "AUC is the chance that a copy scores above a pair of different images."],
  [/\bequal.error\b/i, "The equal-error rate is where the shares of missed copies and of false matches meet."],
  [/µAP/, "µAP is the average share of true copies among the best-scoring pairs."],
];

/** An escaped character, or a name in Markdown, HTML or plain text. A file called `fixtures/a.jpg` is no use of the term. */
const QUOTED = /\\.|`[^`\n]*`|<code>.*?<\/code>|"[^"\n]*"/g;

/** Returns a function that explains the terms in a text, leaving out those that it has explained before. */
export function termExplainer(): (text: string) => string {
  const left = new Set(TERMS);
  return (text) => {
    const prose = text.replace(QUOTED, "");
    const used = [...left].filter(([pattern]) => pattern.test(prose));
    for (const term of used) left.delete(term);
    return used.map(([, explanation]) => explanation).join(" ");
  };
}
