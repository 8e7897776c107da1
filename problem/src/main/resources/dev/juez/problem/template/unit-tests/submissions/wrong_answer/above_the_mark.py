def count_passing(grades, mark):
    return sum(1 for grade in grades if grade > mark)


def best(grades):
    return max(grades)
