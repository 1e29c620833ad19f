/** boardgame.io serving a trivial game from flat files, or from memory: `node peer.mjs [FOLDER]`. */

import { createRequire } from "node:module";

const { FlatFile, Server } = createRequire(import.meta.url)("boardgame.io/server");

const counting = {
  name: "counting",
  setup: () => ({ count: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    count: ({ G }) => {
      G.count += 1;
    },
  },
};

const dir = process.argv[2];
const db = dir ? new FlatFile({ dir }) : undefined;
const server = Server({ games: [counting], db, origins: [false] });
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
console.log(`http://127.0.0.1:${appServer.address().port}`);
