import cliProgress from "cli-progress";

export function progressBar(): { update(done: number, total: number): void; stop(): void } {
  const bar = new cliProgress.SingleBar(
    // With line wrap left alone, an interrupted run leaves the terminal as it found it.
    {
      format: "{bar} {value}/{total} images, {duration_formatted}",
      barsize: 30,
      clearOnComplete: true,
      linewrap: true,
    },
    cliProgress.Presets.shades_classic,
  );
  return {
    update: (done, total) => (bar.isActive ? bar.update(done) : bar.start(total, done)),
    stop: () => bar.stop(),
  };
}
