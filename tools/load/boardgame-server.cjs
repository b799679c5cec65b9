// Othello on boardgame.io with its default store, in memory: the peer that `parlour-load --peer` measures.
const { INVALID_MOVE } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');

const DIRECTIONS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

function flips(board, square, own) {
  if (board[square] !== '-') return [];
  const flipped = [];
  for (const [down, across] of DIRECTIONS) {
    const run = [];
    let [row, column] = [(square >> 3) + down, (square & 7) + across];
    for (; row >= 0 && row < 8 && column >= 0 && column < 8; row += down, column += across) {
      const disc = board[row * 8 + column];
      if (disc === own) flipped.push(...run);
      if (disc === own || disc === '-') break;
      run.push(row * 8 + column);
    }
  }
  return flipped;
}

const discOf = (player) => (player === '0' ? 'X' : 'O');
const legalFor = (board, player) =>
  [...Array(64).keys()].filter((square) => flips(board, square, discOf(player)).length > 0);

const othello = {
  name: 'othello',
  disableUndo: true,
  setup() {
    const board = `${'-'.repeat(27)}OX${'-'.repeat(6)}XO${'-'.repeat(27)}`;
    return { board, legal: legalFor(board, '0') };
  },
  moves: {
    play({ G, playerID, events }, square) {
      if (!G.legal.includes(square)) return INVALID_MOVE;
      const squares = [...G.board];
      for (const turned of [square, ...flips(G.board, square, discOf(playerID))]) squares[turned] = discOf(playerID);
      const board = squares.join('');
      const opponent = playerID === '0' ? '1' : '0';
      const replies = legalFor(board, opponent);
      G.board = board;
      G.legal = replies.length > 0 ? replies : legalFor(board, playerID);
      if (replies.length > 0) events.endTurn();
    },
  },
  endIf: ({ G }) => G.legal.length === 0 || undefined,
};

// `run` would listen on every interface.
const listener = Server({ games: [othello], origins: false }).app.listen(0, '127.0.0.1', () => {
  console.log(JSON.stringify({ type: 'listening', url: `http://127.0.0.1:${listener.address().port}` }));
});
