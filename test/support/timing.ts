/** The text of any report, with the measured times replaced, since they differ from run to run. */
export const maskTimes = (text) =>
  text
    .replace(/[\d.,]+× the time \([\d.,]+ to [\d.,]+\)/g, "#× the time")
    .replace(/[\d.,]+ ms\b/g, "# ms")
    .replace(/"slowdown":\{.*?\},"rounds":\[.*?\]/g, "#");

export const withoutTimings = ({ timings, ...results }) => results;
