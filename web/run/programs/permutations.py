def arrange(rest, chosen):
    if rest == "":
        print(chosen)
    for letter in rest:
        arrange(rest.replace(letter, ""), chosen + letter)


arrange("abc", "")
