/** A hash as zeros and ones, first bit first. */
export function bitsOf({ bits, hex }: { bits: number; hex: string }): number[] {
  return Array.from(BigInt(`0x${hex}`).toString(2).padStart(bits, "0"), Number);
}
