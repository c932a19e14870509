// What wasm-bindgen makes of src/bin/worker.rs.
export default function start(): Promise<unknown>;
export function run(request: string, post: (message: string) => void): void;
