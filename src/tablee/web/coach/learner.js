/** Whose results a request is about: a first name, or a pupil's token. */

import { api, download } from "../lib/api.js";

/** @typedef {{name: string, token?: undefined} | {token: string, name?: undefined}} Learner */

/** @param {Learner} learner @param {string} path @param {Record<string, string>} [query] */
function addressed({ name }, path, query = {}) {
  return `${path}?${new URLSearchParams(name ? { ...query, name } : query)}`;
}

/** @param {Learner} learner @param {string} path @param {Record<string, string>} [query] */
export function readFor(learner, path, query) {
  return api("GET", addressed(learner, path, query), { token: learner.token });
}

/** @param {Learner} learner @param {string} path @param {object} body */
export function sendFor({ name, token }, path, body) {
  return api("POST", path, { token, body: { ...body, name } });
}

/** @param {Learner} learner @param {string} path @param {string} fileName */
export function downloadFor(learner, path, fileName) {
  return download(addressed(learner, path), fileName, learner.token);
}
