/** What the build writes into the two workers. */

declare const RELEASE: { id: string; files: Record<string, string> };
declare const PYODIDE_INFO: import("pyodide").Lockfile["info"];
