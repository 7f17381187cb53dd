function sort(xs) {
  if (xs.length < 2) return xs;
  const half = Math.floor(xs.length / 2);
  const left = sort(xs.slice(0, half));
  const right = sort(xs.slice(half));
  const merged = [];
  while (left.length > 0 && right.length > 0) {
    const smaller = left[0] <= right[0] ? left : right;
    merged.push(smaller.shift());
  }
  return merged.concat(left, right);
}

console.log(sort([5, 2, 6, 1, 4, 3]));
