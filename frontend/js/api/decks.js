// What the server does for a deck: names for pictures, workbooks and a room's photos.
import { requestWithRetry } from "./requests.js";

/**
 * @param {string} language
 * @param {AbortSignal} signal
 * @returns {Promise<string[][]>} each emoji, its name and any nicknames
 */
export const fetchEmoji = async (language, signal) =>
  (await requestWithRetry(`/emoji?language=${language}`, { signal })).emoji;

/**
 * @param {string} file in base64
 * @param {AbortSignal} signal
 * @returns {Promise<import("../../../types/api.js").components["schemas"]["Sheet"][]>}
 */
export const readWorkbook = async (file, signal) =>
  (await requestWithRetry("/workbooks/read", { body: { file }, signal })).sheets;

/**
 * @param {string[][]} rows
 * @param {AbortSignal} signal
 * @returns {Promise<string>} an .xlsx file in base64
 */
export const writeWorkbook = async (rows, signal) =>
  (await requestWithRetry("/workbooks/write", { body: { rows }, signal })).file;

/**
 * @param {string} room
 * @param {string} photo its id
 * @param {string} data
 * @param {RequestOptions} host
 * @returns {Promise<string[]>} the ids of all that the room has
 */
export const sendPhoto = async (room, photo, data, host) =>
  (await requestWithRetry(`/rooms/${room}/photos`, { ...host, body: { photo, data } })).photos;

/**
 * @param {string} room
 * @param {string} photo its id
 * @param {RequestOptions} member
 * @returns {Promise<string>}
 */
export const fetchPhoto = async (room, photo, member) =>
  (await requestWithRetry(`/rooms/${room}/photos?photo=${photo}`, member)).data;
