import assert from "node:assert/strict";
import { test } from "node:test";
import { connect } from "../../../frontend/js/api/connection.js";
import { fetchSavedGame } from "../../../frontend/js/api/files.js";
import { messagesIn } from "../../../frontend/js/api/follow.js";
import { fetchWorkbook } from "../../../frontend/js/api/lessons.js";
import { network, requestWithRetry } from "../../../frontend/js/api/requests.js";
import { serve } from "../support.js";

const { signal } = new AbortController();

test("the token goes in a header of its own", async () => {
  const sent = serve(() => ({ you: 0 }));
  await requestWithRetry("/g", { token: "t", signal });
  assert.equal(sent[0].headers["X-Seat-Token"], "t");
  assert.equal(sent[0].headers.Authorization, undefined);
});

test("a request that is refused is sent once", async () => {
  for (const code of ["invalid_request", "not_found"]) {
    const sent = serve(() => ({ code, status: 422 }));
    await assert.rejects(requestWithRetry("/games", { body: {}, signal }), { code });
    assert.equal(sent.length, 1);
  }
});

test("a 503 is tried again, a damaged game is not, and the notice ends with the request", async () => {
  let sent = serve((_, nth) => (nth < 2 ? { code: "newer_format", status: 503 } : {}));
  await requestWithRetry("/g", { signal });
  assert.equal(sent.length, 2);
  sent = serve(() => ({ code: "game_damaged", status: 410 }));
  await assert.rejects(requestWithRetry("/g", { signal }), { code: "game_damaged" });
  assert.equal(sent.length, 1);

  const screen = new AbortController();
  serve(() => ({ code: "server_busy", status: 503 }));
  network.onchange = () => network.lost && screen.abort();
  await assert.rejects(requestWithRetry("/g", { signal: screen.signal }), { name: "AbortError" });
  assert.equal(network.lost, 0);
});

test("events come once and in order, and a game that went back is reported", async () => {
  const game = (version, ...seqs) => ({ id: "G", version, events: seqs.map((seq) => ({ seq })) });
  const got = [];
  const connection = connect(game(2), undefined, signal, {
    onGame: (_, news) => got.push(...news.map(({ seq }) => seq)),
    onRewound: () => got.push("rewound"),
  });
  serve(() => game(6, 4, 5, 6));
  for (const answer of [game(3, 3), game(3, 3), game(6, 6), game(4, 4)])
    await connection.take(answer);
  serve(() => game(1));
  await connection.catchUp();
  assert.deepEqual(got, [3, 4, 5, 6, "rewound"]);
});

test("a stream's messages are whole however its bytes are cut", async () => {
  const bytes = new TextEncoder().encode('id: 1\ndata: "ليلى"\n\n: heartbeat\n\ndata: 2\n\n');
  const body = ReadableStream.from([...bytes].map((byte) => Uint8Array.of(byte)));
  const messages = [];
  for await (const data of messagesIn(body)) if (data) messages.push(JSON.parse(data));
  assert.deepEqual(messages, ["ليلى", 2]);
});

test("a stream tells when to come back, also in a last line with no blank one after it", async () => {
  const bytes = new TextEncoder().encode("retry: 1000\ndata: 1\n\n: heartbeat\nretry: 6500\n");
  const told = [];
  for await (const _ of messagesIn(ReadableStream.from([bytes]), (ms) => told.push(ms)));
  assert.deepEqual(told, [1000, 6500]);
});

test("a file comes whole after a busy server, and a refusal of it keeps its code", async () => {
  const caller = { id: "BCD234", token: "t", signal };
  serve(() => ({ code: "lesson_not_found", status: 404 }));
  await assert.rejects(fetchWorkbook(caller, "de"), { code: "lesson_not_found" });
  const bytes = Uint8Array.of(0x50, 0x4b, 0xff, 0);
  const answers = [new Response("", { status: 502 }), new Response(bytes)];
  globalThis.fetch = async () => answers.shift();
  assert.deepEqual(new Uint8Array(await (await fetchWorkbook(caller, "de")).arrayBuffer()), bytes);
});

test("a body that a proxy finds too large is not sent again", async () => {
  serve(() => ({}));
  globalThis.fetch = async () => new Response("<h1>Too large</h1>", { status: 413 });
  await assert.rejects(requestWithRetry("/g", { body: {}, signal }), { code: "body_too_large" });
});

test("a saved game is said to be missing only if its server says so", async () => {
  for (const [status, code] of [
    [404, "no_record"],
    [502, "unreachable"],
    [0, "unreachable"],
  ]) {
    globalThis.fetch = async () => (status ? new Response("", { status }) : Promise.reject());
    await assert.rejects(fetchSavedGame("games/7.json", signal), { code });
  }
});
