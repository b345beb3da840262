// WebAssembly has no prefetch instruction. A burst of independent loads has the same effect: the processor fetches
// their cache lines in parallel, whereas a kernel that jumps between rows would wait for each in turn.

const SINK = memory.data(1);

/** Keeps the compiler from dropping the loads that made `sum`. */
export function keep(sum: u32): void {
  store<u8>(SINK, sum);
}

export function prefetch(from: usize, end: usize): void {
  let sum: u32 = 0;
  for (; from < end; from += 64) sum += load<u8>(from);
  keep(sum);
}
