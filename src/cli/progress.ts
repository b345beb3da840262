import cliProgress from "cli-progress";

export function progressBar(): { update(done: number, total: number): void; stop(): void } {
  const format = "{bar} {value}/{total} images, {duration_formatted}";
  // `linewrap` keeps the bar from switching line wrapping off, which an interrupted run would not switch on again.
  const options = { format, barsize: 30, clearOnComplete: true, linewrap: true };
  const bar = new cliProgress.SingleBar(options, cliProgress.Presets.shades_classic);
  return {
    update: (done, total) => (bar.isActive ? bar.update(done) : bar.start(total, done)),
    stop: () => bar.stop(),
  };
}
