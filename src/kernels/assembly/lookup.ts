// Looks images up in one block of a list of bit hashes. A probe is one orientation of an image's hash.

let probes: usize = 0;
let probesPerImage: usize = 1;
let bytes: usize = 0;
let maxDistance = 0;
/** For each image, two i32: the smallest distance found, and the index of the first entry at that distance. */
let nearest: usize = 0;
let entries: usize = 0;
let entryCount: usize = 0;
let firstIndex = 0;
/** For each entry of the block, an i32: the images that match it. */
let imagesByEntry: usize = 0;

export function setProbes(address: usize, perImage: usize, size: usize, distance: i32, found: usize): void {
  probes = address;
  probesPerImage = perImage;
  bytes = size;
  maxDistance = distance;
  nearest = found;
}

export function setEntries(address: usize, count: usize, first: i32, images: usize): void {
  entries = address;
  entryCount = count;
  firstIndex = first;
  imagesByEntry = images;
}

/** `words` is a constant at each inlined call: 1 or 4 for 64- or 256-bit hashes; 0 for others. */
function distanceOf(a: usize, b: usize, size: usize, words: i32): i32 {
  let distance = popcnt(load<u64>(a) ^ load<u64>(b));
  if (words === 4) {
    distance += popcnt(load<u64>(a, 8) ^ load<u64>(b, 8));
    distance += popcnt(load<u64>(a, 16) ^ load<u64>(b, 16)) + popcnt(load<u64>(a, 24) ^ load<u64>(b, 24));
  } else if (words === 0) {
    for (let at: usize = 8; at < size; at += 8) distance += popcnt(load<u64>(a + at) ^ load<u64>(b + at));
  }
  return <i32>distance;
}

/** Must be called once for each probe and entry that match. */
function record(probe: usize, entry: usize, distance: i32): void {
  const image = (probe - probes) / (bytes * probesPerImage);
  const position = (entry - entries) / bytes;
  const index = firstIndex + <i32>position;
  const best = nearest + image * 8;
  if (distance < load<i32>(best) || (distance === load<i32>(best) && index < load<i32>(best, 4))) {
    store<i32>(best, distance);
    store<i32>(best, index, 4);
  }
  if (distance > maxDistance) return;
  // An image counts once for an entry, however many of its orientations match it.
  for (let earlier = probes + image * bytes * probesPerImage; earlier < probe; earlier += bytes) {
    if (distanceOf(earlier, entry, bytes, 0) <= maxDistance) return;
  }
  store<i32>(imagesByEntry + position * 4, load<i32>(imagesByEntry + position * 4) + 1);
}

/** So many entries stay in the processor's first cache while every probe passes over them. */
const TILE: usize = 512;

function scan(probeCount: usize, words: i32): void {
  const size: usize = words ? words * 8 : bytes;
  const last = entries + entryCount * size;
  for (let tile = entries; tile < last; tile += TILE * size) {
    const end = min(last, tile + TILE * size);
    for (let index: usize = 0; index < probeCount; index++) {
      const probe = probes + index * size;
      const best = nearest + (index / probesPerImage) * 8;
      for (let entry = tile; entry < end; entry += size) {
        entry = inline.always(nextWithin(probe, entry, end, max(maxDistance, load<i32>(best) - 1), size, words));
        if (entry < end) record(probe, entry, distanceOf(probe, entry, size, 0));
      }
    }
  }
}

/** This loop calls nothing, so that the probe stays in registers. */
function nextWithin(probe: usize, entry: usize, end: usize, limit: i32, size: usize, words: i32): usize {
  const a = load<u64>(probe);
  const b = load<u64>(probe, 8);
  const c = load<u64>(probe, 16);
  const d = load<u64>(probe, 24);
  for (; entry < end; entry += size) {
    let distance = <i32>popcnt(a ^ load<u64>(entry));
    if (words === 0) distance = inline.always(distanceOf(probe, entry, size, 0));
    if (words === 4) {
      distance += <i32>(
        (popcnt(b ^ load<u64>(entry, 8)) + (popcnt(c ^ load<u64>(entry, 16)) + popcnt(d ^ load<u64>(entry, 24))))
      );
    }
    if (distance <= limit) break;
  }
  return entry;
}

/** Compares the first `probeCount` probes with every entry. This finds their nearest entries, however far. */
export function scanEntries(probeCount: usize): void {
  if (bytes === 8) inline.always(scan(probeCount, 1));
  else if (bytes === 32) inline.always(scan(probeCount, 4));
  else inline.always(scan(probeCount, 0));
}

/** A part is three i32: its first bit, the mask of its width, and the most bits in which a candidate may differ. */
const PART: usize = 12;

function keyOf(hash: usize, firstBit: u32, mask: u32): u32 {
  return (load<u32>(hash + (firstBit >> 3)) >> (firstBit & 7)) & mask;
}

function recordUnlessFoundBefore(probe: usize, entry: usize, distance: i32, parts: usize, current: usize): void {
  for (let part = parts; part < current; part += PART) {
    const bit = load<u32>(part);
    const mask = load<u32>(part, 4);
    if (popcnt(keyOf(probe, bit, mask) ^ keyOf(entry, bit, mask)) <= load<u32>(part, 8)) return;
  }
  record(probe, entry, distance);
}

/**
 * Candidates are first listed and then compared, a batch at a time. Neither loop then has a branch that is hard to
 * predict, so the processor overlaps their cache misses.
 */
function search(parts: usize, part: usize, starts: usize, listed: usize, batch: usize, room: usize, words: i32): f64 {
  const size: usize = words ? words * 8 : bytes;
  const firstBit = load<u32>(part);
  const mask = load<u32>(part, 4);
  const limit = maxDistance;
  const last = entries + entryCount * size;
  let compared: f64 = 0;
  for (let entry = entries; entry < last; ) {
    let end = batch;
    for (; entry < last && end < batch + 4096; entry += size) {
      const bucket = starts + inline.always(keyOf(entry, firstBit, mask)) * 4;
      let from = listed + load<u32>(bucket) * 4;
      let to = end;
      end += (load<u32>(bucket, 4) - load<u32>(bucket)) * 4;
      const repeated = i32x4.splat(<i32>entry);
      do {
        v128.store(to, v128.load(from));
        v128.store(to, v128.load(from, 16), 16);
        v128.store(to, v128.load(from, 32), 32);
        v128.store(to + room, repeated);
        v128.store(to + room, repeated, 16);
        v128.store(to + room, repeated, 32);
        from += 48;
        to += 48;
      } while (to < end);
    }
    for (let at = batch; at < end; at += 4) {
      let distance = 0;
      for (; at < end; at += 4) {
        distance = inline.always(distanceOf(load<u32>(at), load<u32>(at + room), size, words));
        if (distance <= limit) break;
      }
      if (at < end) recordUnlessFoundBefore(load<u32>(at), load<u32>(at + room), distance, parts, part);
    }
    compared += <f64>((end - batch) >> 2);
  }
  return compared;
}

/**
 * Compares each entry with the probes that one part's table lists under the entry's key, and returns how many
 * comparisons that took. `batch` has two halves of `room` bytes, each for 1,036 addresses more than there are probes.
 */
export function searchPart(parts: usize, index: usize, starts: usize, listed: usize, batch: usize, room: usize): f64 {
  const part = parts + index * PART;
  if (bytes === 8) return inline.always(search(parts, part, starts, listed, batch, room, 1));
  if (bytes === 32) return inline.always(search(parts, part, starts, listed, batch, room, 4));
  return inline.always(search(parts, part, starts, listed, batch, room, 0));
}
