import assert from "node:assert/strict";
import { test } from "node:test";
import { connect } from "../../frontend/js/api/connection.js";
import { messagesIn } from "../../frontend/js/api/follow.js";
import { line, persist } from "../../frontend/js/api/requests.js";
import { serve } from "./support.js";

const { signal } = new AbortController();

test("the token goes in its own header, and in Authorization only for an older server", async () => {
  let sent = serve(() => ({ you: 0 }));
  await persist("/g", { token: "t", signal });
  assert.deepEqual(
    sent.map(({ headers }) => headers),
    [{ "X-Seat-Token": "t" }],
  );
  for (const [body, unknown] of [
    [undefined, { you: null }],
    [{}, { code: "token_required", status: 401 }],
  ]) {
    sent = serve(({ headers }) => (headers.Authorization ? { you: 1 } : unknown));
    assert.equal((await persist("/g", { token: "t", body, signal })).you, 1);
  }
});

test("an optional field that the server does not know is left out", async () => {
  const refusal = { code: "invalid_request", status: 422, errors: { token: [] } };
  const sent = serve(({ body }) => ("token" in body ? refusal : {}));
  await persist("/games", { body: { token: "t", name: "Ada" }, optional: ["token"], signal });
  assert.deepEqual(sent.at(-1).body, { name: "Ada" });
  await assert.rejects(persist("/games", { body: { token: "t" }, signal }), {
    code: "invalid_request",
  });
});

test("a field or route that one server does not know is offered to the next, a few times", async () => {
  for (const code of ["invalid_request", "not_found"]) {
    const refusal = { code, status: 400, errors: { token: [] } };
    let sent = serve((_, nth) => (nth < 3 ? refusal : {}));
    await persist("/games", { body: { token: "t" }, optional: ["token"], signal });
    assert.deepEqual(sent.at(-1).body, { token: "t" });
    sent = serve(() => refusal);
    await assert.rejects(persist("/games", { body: {}, signal }), { code });
    assert.equal(sent.length, 4);
  }
});

test("a 503 is tried again, a damaged game is not, and the notice ends with the request", async () => {
  let sent = serve((_, nth) => (nth < 2 ? { code: "newer_format", status: 503 } : {}));
  await persist("/g", { signal });
  assert.equal(sent.length, 2);
  sent = serve(() => ({ code: "game_damaged", status: 410 }));
  await assert.rejects(persist("/g", { signal }), { code: "game_damaged" });
  assert.equal(sent.length, 1);

  const stay = new AbortController();
  serve(() => ({ code: "server_busy", status: 503 }));
  line.onchange = () => line.lost && stay.abort();
  await assert.rejects(persist("/g", { signal: stay.signal }), { name: "AbortError" });
  assert.equal(line.lost, 0);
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
