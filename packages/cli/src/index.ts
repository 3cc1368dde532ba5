#!/usr/bin/env node
import { finish, guardProcess } from "./io/process.ts";
import { run } from "./program.ts";

const { argv, stdin, stdout, stderr } = process;
guardProcess();
await run(argv.slice(2), { stdin, stdout, stderr });
await finish();
