// What wasm-bindgen makes of src/bin/scanner.rs.
export default function start(): Promise<unknown>;
export function maxSide(): number;
export function read(
  width: number,
  height: number,
  rgba: Uint8ClampedArray,
  corners: Float32Array,
): { reading: string; straightened?: ImageData };
