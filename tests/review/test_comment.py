"""The commenting script, run as its workflow runs it, against a stand-in for GitHub on the loopback."""

import html
import json
import re
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from leaderboard.scaffold import comment
from leaderboard.scaffold.comment import AUTHOR, MARKER

SHA = "a" * 40
RUN = {
    "event": "pull_request",
    "conclusion": "success",
    "head_sha": SHA,
    "head_branch": "results&more#1",
    "head_repository": {"id": 2, "owner": {"login": "stranger"}},
    "html_url": "https://example.org/runs/1",
    "pull_requests": [],
}


def pull(number, sha=SHA, repository=2, label="stranger:results&more#1"):
    return {"number": number, "head": {"sha": sha, "label": label, "repo": {"id": repository}}}


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        api, url = self.server, urlsplit(self.path)
        query, route = dict(parse_qsl(url.query)), (self.command, url.path.removeprefix("/repos/lab/board/"))
        sent = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        status, answer = 200, {}
        if self.headers["Authorization"] != "Bearer made-up" or (sent and api.read_only):
            status = 403
        elif len(sent.get("body", "")) > 65_536:
            status = 422
        elif route == ("GET", "pulls"):
            answer = [p for p in api.pulls if p["head"]["label"] == query["head"]]
        elif route == ("GET", "pulls/7/files"):
            answer = api.files
        elif route == ("GET", "issues/7/comments"):
            answer = api.comments
        elif route == ("POST", "issues/7/comments"):
            api.comments.append({"id": len(api.comments), "user": {"login": AUTHOR}, **sent})
        elif route[0] == "PATCH" and route[1].startswith("issues/comments/"):
            api.comments[int(route[1].rpartition("/")[2])].update(sent)
        else:
            status = 404
        if isinstance(answer, list):
            size, page = int(query["per_page"]), int(query["page"])
            answer = answer[size * (page - 1) : size * page]
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    do_GET = do_POST = do_PATCH = respond

    def log_message(self, *_):
        pass


@pytest.fixture
def api():
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pulls, server.comments, server.read_only = [pull(7)], [], False
        server.files = [{"filename": f"data/models/{n}.yml"} for n in range(150)]
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def post(api, tmp_path):
    def run(report=b"The report", **run_fields):
        (tmp_path / "event.json").write_text(json.dumps({"workflow_run": RUN | run_fields}))
        (tmp_path / "report.md").unlink(missing_ok=True)
        if report is not None:
            (tmp_path / "report.md").write_bytes(report)
        env = {
            "GITHUB_API_URL": f"http://127.0.0.1:{api.server_port}",
            "GITHUB_REPOSITORY": "lab/board",
            "GITHUB_TOKEN": "made-up",
            "GITHUB_EVENT_PATH": str(tmp_path / "event.json"),
            "no_proxy": "*",
        }
        # -S leaves out every installed package, as on the runner.
        command = [sys.executable, "-I", "-S", comment.__file__, tmp_path / "report.md"]
        done = subprocess.run(command, env=env, capture_output=True, text=True)
        assert done.returncode == api.read_only, done.stderr
        return done

    return run


def test_a_forks_pull_request_gets_one_comment_that_is_kept_up_to_date(api, post):
    api.pulls.insert(0, pull(6, label="stranger:other"))
    post(b"First")
    post(b"Second", conclusion="failure")
    assert [c["body"] for c in api.comments] == [
        f"{MARKER}\n[The check](https://example.org/runs/1) of commit aaaaaaa **failed**.\n\nSecond"
    ]


def test_only_its_own_comment_is_updated_however_far_down(api, post):
    api.comments += [{"id": n, "user": {"login": "stranger"}, "body": MARKER} for n in range(120)]
    api.comments += [{"id": 120, "user": {"login": AUTHOR}, "body": "Another workflow's"}]
    api.comments += [{"id": 121, "user": None, "body": MARKER}]
    post(b"First")
    post(b"Second")
    assert [c["body"] for c in api.comments[:-1]] == [*[MARKER] * 120, "Another workflow's", MARKER]
    assert api.comments[-1]["body"].endswith("Second")


@pytest.mark.parametrize(
    ("pulls", "fields"),
    [
        ([], {}),
        ([pull(7, sha="b" * 40)], {}),
        ([pull(7, repository=3)], {}),
        ([pull(7), pull(8)], {}),
        ([pull(7)], {"head_repository": None}),
        ([pull(7)], {"event": "push"}),
        ([pull(7)], {"conclusion": "cancelled"}),
    ],
)
def test_no_comment_unless_the_report_is_of_one_pull_request_as_it_stands(api, post, pulls, fields):
    api.pulls = pulls
    assert post(**fields).stdout.startswith("No comment")
    assert api.comments == []


def test_a_missing_report_replaces_the_earlier_one(api, post):
    post(b"All is well")
    post(None, conclusion="failure")
    assert api.comments[0]["body"].endswith("ended before it could write a report. Its log says why.")


@pytest.mark.parametrize(
    "report", [b"row\n" * 500_000, "模".encode() * 30_000, b"\xff" * 60_000, b"@" * 60_000], ids=len
)
def test_a_report_of_any_size_fits(api, post, report):
    post(report)
    assert len(api.comments[0]["body"].encode()) < 65_536
    assert "cut short" in api.comments[0]["body"]


def test_a_report_mentions_nobody(api, post):
    post(b"@a _@b_ \\@c &#64;d &#x040;e &commat;f &#64g `pass@1`")
    shown = html.unescape(api.comments[0]["body"])
    assert re.findall(r"@\w", shown) == ["@1"]
    assert shown.count("@") == 8


@pytest.mark.parametrize(
    "file", [{"filename": "mkdocs.yml"}, {"filename": "data/x", "previous_filename": "mkdocs.yml"}]
)
def test_changes_beyond_the_data_are_pointed_out_above_the_report(api, post, file):
    post()
    assert "outside `data/`" not in api.comments[0]["body"]
    api.files.append(file)
    post()
    assert "outside `data/`" in api.comments[0]["body"].partition("The report")[0]


def test_a_refusal_names_the_permission(api, post):
    api.read_only = True
    assert post().stderr.startswith("GitHub answered 403: check that the job has `pull-requests: write`")
