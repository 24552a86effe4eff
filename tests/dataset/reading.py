from leaderboard.dataset.loading import load_dataset
from tests.helpers import make_data, problems_in

RESULTS = "submissions/study/results.csv"
ANSWERS = "submissions/study/answers/a.csv"
CURVES = "submissions/study/curves.csv"
SOURCE_FILE = "submissions/study/submission.yml"
BENCHMARK = "benchmarks/quiz.yml"
# The least header of results, answers and curves.
R, A, C = "model,benchmark,accuracy", "model,benchmark,item,score", "series,benchmark,step,accuracy"
ONE_RESULT = "model,benchmark,accuracy\nm,Quiz,80\n"


def results_of(root, results=None, files=None, source=""):
    return load_dataset(make_data(root, results, files, source)).results


def only_problem(root, results=None, files=None, source=""):
    """Fails if one fault raises several problems."""
    problems = problems_in(make_data(root, results, files, source))
    assert len(problems) == 1, "\n".join(map(str, problems))
    assert problems[0].remedy
    return problems[0]
