// Runs a WASI program: node run.mjs PROGRAM [ARGUMENT...]. It can reach the folder that holds the checkout.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { WASI } from 'node:wasi';

const around = fileURLToPath(new URL('../../../..', import.meta.url));
const args = process.argv.slice(2);
const wasi = new WASI({ version: 'preview1', args, preopens: { [around]: around }, returnOnExit: true });
const module = new WebAssembly.Module(readFileSync(args[0]));
process.exitCode = wasi.start(new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport }));
