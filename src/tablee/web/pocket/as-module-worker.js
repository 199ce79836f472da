// Pyodide refuses a worker in which `importScripts` works, since it would import its other half.
// Both halves are bundled here, and from a disk not every browser starts a module worker.
Object.assign(self, { importScripts: undefined });
