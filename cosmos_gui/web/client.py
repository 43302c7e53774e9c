"""A phone with no browser, for the self-test. It speaks as assets/page/base/net.js does."""

import http.client
import json
import secrets
from typing import Any
from urllib.parse import parse_qs, urlsplit

Json = Any


class ScriptedPhone:
    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self.place, self.invitation = parts.netloc, parse_qs(parts.query)["i"][0]
        self.nonce, self.tab, self.token = secrets.token_hex(12), secrets.token_hex(12), ""
        self.mark: Json = {}
        self.status: Json = {}
        self.parts: dict[str, Json] = {}

    @property
    def headers(self) -> dict[str, str]:
        return {
            "Origin": f"http://{self.place}",
            "Authorization": f"Bearer {self.token}",
            "Cosmos-Tab": self.tab,
        }

    def request(self, method: str, path: str, body: bytes | None = None, **headers: str) -> tuple[int, bytes]:
        connection = http.client.HTTPConnection(self.place, timeout=60)
        try:
            connection.request(method, path, body, self.headers | headers)
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()

    def post(self, path: str, /, **letter: Json) -> tuple[int, Json]:
        code, data = self.request("POST", f"/api/{path}", json.dumps(letter).encode())
        answer = json.loads(data)
        if update := answer.get("update"):
            kept = self.parts if update["base"] else {}
            self.parts = {key: part for key, part in kept.items() if key not in update.get("gone", ())}
            self.parts |= update.get("parts", {})
            self.mark, self.status = update["mark"], update["status"]
        return code, answer

    def join(self, name: str) -> tuple[int, Json]:
        code, answer = self.post("join", name=name, invitation=self.invitation, nonce=self.nonce)
        self.token = answer.get("token", "")
        return code, answer

    def poll(self, wait: bool = True, claim: bool = False) -> tuple[int, Json]:
        return self.post("poll", mark=self.mark, wait=wait, claim=claim)

    def send(self, event: Json, event_id: str = "") -> tuple[int, Json]:
        letter = {"id": event_id or secrets.token_hex(12), "sitting": self.status.get("sitting", "")}
        return self.post("event", event=event, mark=self.mark, **letter)
