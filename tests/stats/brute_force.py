"""The ranking rules, written as plainly as their definitions."""


def dominates(a, b):
    return a[0] >= b[0] and a[1] <= b[1] and a != b


def tiers_by_peeling(points):
    """For (accuracy, tokens) pairs."""
    tiers, tier = {}, 0
    while left := [at for at in range(len(points)) if at not in tiers]:
        tier += 1
        tiers |= {at: tier for at in left if not any(dominates(points[other], points[at]) for other in left)}
    return [tiers[at] for at in range(len(points))]
