/** Calls between the page and a worker, either way. */

/** @typedef {Record<string, (...values: never[]) => unknown>} Methods */

/**
 * @template {Methods} Theirs
 * @param {Pick<Worker, "postMessage" | "onmessage">} port
 * @param {Methods} own What the other side may call.
 * @returns {<Name extends keyof Theirs>(name: Name, ...values: Parameters<Theirs[Name]>) => Promise<Awaited<ReturnType<Theirs[Name]>>>}
 */
export function channel(port, own) {
  /** @type {Map<number, {resolve: (value: never) => void, reject: (error: Error) => void}>} */
  const asked = new Map();
  let count = 0;

  port.onmessage = async ({ data: { id, name, values, result, error } }) => {
    if (!name) {
      const { resolve, reject } = asked.get(id) ?? {};
      asked.delete(id);
      return error ? reject?.(new Error(error)) : resolve?.(/** @type {never} */ (result));
    }
    try {
      port.postMessage({ id, result: await own[name](.../** @type {never[]} */ (values)) });
    } catch (failure) {
      port.postMessage({ id, error: String(failure) });
    }
  };

  return (name, ...values) =>
    new Promise((resolve, reject) => {
      asked.set(++count, { resolve, reject });
      port.postMessage({ id: count, name, values });
    });
}
