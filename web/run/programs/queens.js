const queens = [];

function place(row) {
  if (row === 6) return true;
  for (let col = 0; col < 6; col++) {
    let safe = true;
    for (let r = 0; r < row; r++) {
      const gap = Math.abs(queens[r] - col);
      if (gap === 0 || gap === row - r) safe = false;
    }
    queens[row] = col;
    if (safe && place(row + 1)) return true;
  }
  return false;
}

place(0);
console.log(queens);
