// What wasm-bindgen makes of src/bin/page.rs.
export default function start(): Promise<unknown>;
