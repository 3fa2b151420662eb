"""The worker holds an answer's headers back for its body. No answer may get stuck that way."""

from http.client import HTTPConnection

from tests.support.wire import answer, send


def test_answers_with_no_body_or_a_large_one_arrive_on_a_kept_connection(server):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=20)

    def ask(method, path, **headers):
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response, response.read()

    large, body = ask("GET", "/docs/swagger-ui-bundle.js")
    assert len(body) == int(large.headers["Content-Length"]) > 1_000_000
    assert ask("HEAD", "/healthz")[0].status == 200
    same = {"If-None-Match": large.headers["ETag"]}
    assert ask("GET", "/docs/swagger-ui-bundle.js", **same)[0].status == 304
    assert ask("HEAD", "/healthz", Connection="close")[0].status == 200


def test_a_client_that_waits_to_be_asked_for_its_body_is_asked(server):
    head = "POST /api/v1/games HTTP/1.1\r\nHost: test\r\nContent-Length: 2\r\n"
    connection = send(server, f"{head}Expect: 100-continue\r\n\r\n")
    assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
    connection.sendall(b"{}")
    assert answer(connection)[0] == 201
