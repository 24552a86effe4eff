"""Writes fixtures/inspect/ by running Inspect on its mock model. It needs `pip install inspect_ai`.

Every reply is made up. Its verdict and length follow from the problem and the epoch, so that the tests
can work out the right figures by hand.
"""

import os
import re
import shutil
import tempfile
import zipfile
from pathlib import Path

from inspect_ai import Epochs, Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.scorer import includes, match, model_graded_fact, score
from inspect_ai.solver import generate, solver, system_message

TARGET = Path(__file__).resolve().parent / "fixtures" / "inspect"
GRADER_TOKENS = 1000


def reply(text, tokens, stop="stop"):
    output = ModelOutput.from_content("model", text, stop_reason=stop)
    output.usage = ModelUsage(input_tokens=10, output_tokens=tokens, total_tokens=10 + tokens)
    return output


def mock(right, length, fails=lambda problem, epoch: False):
    def respond(messages, tools, tool_choice, config):
        if "GRADE" in messages[-1].text:
            return reply("GRADE: I" if "unsure" in messages[-1].text else "GRADE: C", GRADER_TOKENS)
        epoch, problem = int(messages[0].text), int(messages[1].text.split()[-1])
        if fails(problem, epoch):
            raise RuntimeError("The made-up server is down.")
        tokens = length(problem, epoch)
        text = "The answer is yes" if right(problem, epoch) else "I am unsure"
        return reply(text, tokens, "max_tokens" if tokens >= 400 else "stop")

    return get_model("mockllm/model", custom_outputs=respond, memoize=False)


@solver
def tell_epoch():
    async def solve(state, generate):
        return await system_message(str(state.epoch))(state, generate)

    return solve


@solver
def score_attempt():
    async def solve(state, generate):
        await score(state)
        return state

    return solve


def task(name, steps=(), scorer=None, **options):
    problems = [Sample(input=f"Secret problem {n}", target="yes", id=n) for n in (1, 2, 3, 4)]
    steps = [tell_epoch(), generate(), *steps]
    return Task(dataset=problems, solver=steps, scorer=scorer or match(), name=name, **options)


def run(file, what, model, **options):
    suffix = Path(file).suffix[1:]
    (log,) = eval(what, model=model, log_dir="logs", log_format=suffix, display="none", **options)
    (TARGET / file).parent.mkdir(parents=True, exist_ok=True)
    shutil.move(log.location, TARGET / file)


def repack(source, target, compression=None):
    """The same log less its tracebacks, which name the folders of the machine that ran it."""
    with zipfile.ZipFile(source) as old:
        members = [(info.filename, info.compress_type, old.read(info)) for info in old.infolist()]
    with zipfile.ZipFile(target, "w") as new:
        for name, packing, data in members:
            blanked = re.sub(rb'("traceback(?:_ansi)?":\s*)"(?:[^"\\]|\\.)*"', rb'\1""', data)
            new.writestr(name, blanked, compression or packing)


def main():
    base = mock(lambda p, e: p + e <= 4, lambda p, e: 100 * p)
    tuned = mock(lambda p, e: p + e <= 5, lambda p, e: 10 * p + e)
    settings = {"max_tokens": 400, "temperature": 0.6}
    for name in ("quiz", "riddles"):
        run(f"base/{name}.eval", task(name, epochs=2), base, **settings)
        run(f"tuned/{name}.eval", task(name, epochs=2), tuned, **settings)
    # Inspect used Deflate before it took up Zstandard.
    repack(TARGET / "base/quiz.eval", TARGET / "deflated.eval", zipfile.ZIP_DEFLATED)

    run("self-graded.json", task("quiz", scorer=model_graded_fact()), base, limit=2)
    run("attempts.eval", task("quiz", [score_attempt(), generate()], model_graded_fact()), base, limit=2)
    run("two-scorers.eval", task("quiz", scorer=[match(location="begin"), includes()]), base)
    run("best-of-two.eval", task("quiz", epochs=Epochs(2, "max")), base)
    run("no-samples.eval", task("quiz", epochs=2), base, log_samples=False)
    flaky = mock(lambda p, e: p + e <= 4, lambda p, e: 100 * p, lambda p, e: (p, e) == (3, 2))
    run("errored.eval", task("quiz", epochs=2), flaky, fail_on_error=False)
    broken = mock(lambda p, e: True, lambda p, e: 100 * p, lambda p, e: p >= 3)
    run("unfinished.eval", task("quiz"), broken, max_samples=1)
    for file in ("errored.eval", "unfinished.eval"):
        repack(TARGET / file, TARGET / file)


if __name__ == "__main__":
    # Away from any repository, whose address Inspect would record.
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        main()
