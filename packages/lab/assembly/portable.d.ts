// What TypeScript must be told of AssemblyScript in order to read layout.ts.
type i32 = number;
