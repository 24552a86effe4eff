from leaderboard.dataset.loading import load_dataset
from leaderboard.standings.index import Standings
from tests.helpers import make_data

ANSWERS = "submissions/study/answers/a.csv"


def board_of(root, results=None, files=None, benchmark="Quiz"):
    return Standings(load_dataset(make_data(root, results, files))).board(benchmark)


def answers(**models):
    """An answer table on Quiz, from each model's (item, sample, score, tokens) rows."""
    lines = [f"{model},Quiz,{','.join(map(str, row))}\n" for model, rows in models.items() for row in rows]
    return "model,benchmark,item,sample,score,tokens\n" + "".join(lines)
