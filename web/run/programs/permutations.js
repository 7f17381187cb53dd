function arrange(rest, chosen) {
  if (rest === "") console.log(chosen);
  for (const letter of rest) {
    arrange(rest.replace(letter, ""), chosen + letter);
  }
}

arrange("abc", "");
