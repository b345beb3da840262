/** Writes `table[sample]` for `count` samples. Steps are in bytes, and each entry of the table is one `T`. */
function spread<T>(from: usize, fromStep: usize, count: i32, table: usize, to: usize, toStep: usize): void {
  for (; count >= 4; count -= 4, from += 4 * fromStep, to += 4 * toStep) {
    store<T>(to, load<T>(table + <usize>load<u8>(from) * sizeof<T>()));
    store<T>(to + toStep, load<T>(table + <usize>load<u8>(from + fromStep) * sizeof<T>()));
    store<T>(to + 2 * toStep, load<T>(table + <usize>load<u8>(from + 2 * fromStep) * sizeof<T>()));
    store<T>(to + 3 * toStep, load<T>(table + <usize>load<u8>(from + 3 * fromStep) * sizeof<T>()));
  }
  for (; count > 0; count--, from += fromStep, to += toStep) {
    store<T>(to, load<T>(table + <usize>load<u8>(from) * sizeof<T>()));
  }
}

/** Copies one image channel through `table` into a tensor, whose values are `bytes` wide and `toStep` values apart. */
export function fillChannel(
  from: usize,
  channels: usize,
  count: i32,
  table: usize,
  bytes: usize,
  to: usize,
  toStep: usize,
): void {
  // The usual case, RGB into planes of float32, gets its steps as constants.
  if (bytes === 4 && channels === 3 && toStep === 1) inline.always(spread<u32>(from, 3, count, table, to, 4));
  else if (bytes === 4) spread<u32>(from, channels, count, table, to, toStep * 4);
  else if (bytes === 2) spread<u16>(from, channels, count, table, to, toStep * 2);
  else spread<u8>(from, channels, count, table, to, toStep);
}
