// assets.ts for the offline script, which would be many times its size with the engines inside.
import { failure } from "../solver/errors.js";

export async function fetchEngine(): Promise<Uint8Array[]> {
  throw failure(
    Error,
    "The offline script cannot run programs. Open this page from a web server, or run the program yourself and paste what it prints into Check.",
  );
}
