# «right-note»
def «function»(«values», «limit»):
    return sum(1 for x in «values» if x > «limit»)
