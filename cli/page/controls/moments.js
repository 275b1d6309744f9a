// Finds a place among the moments, which are in order of turn and then of number.

/**
 * The index of a turn's move, or else of that turn's end. For a turn that the page does not hold,
 * it is the nearest one.
 * @type {(moments: Moment[], turn: number, number?: number) => number}
 */
function indexOfMoment(moments, turn, number = Infinity) {
  let [low, high] = [0, moments.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const isBeyond = (moments[middle].turn - turn || moments[middle].number - number) > 0;
    if (isBeyond) high = middle - 1;
    else low = middle;
  }
  return low;
}

/**
 * The index of a move of either game, or else of its turn's end, if the page holds that turn.
 * @type {(moments: Moment[], turn: number, move: Move) => number | undefined}
 */
function indexOfMove(moments, turn, move) {
  const end = indexOfMoment(moments, turn);
  // The first moment has the state after its turn, but none of that turn's moves.
  if (moments[end].turn !== turn || (end === 0 && turn > 0)) return undefined;
  /** @type {(moment: Moment) => boolean} */
  const hasMove = (moment) =>
    move.some((step, side) => step !== null && step === moment.move[side]);
  let index = Math.min(end, indexOfMoment(moments, turn - 1) + 1);
  while (index < end && !hasMove(moments[index])) index++;
  return index;
}
