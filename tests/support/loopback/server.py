"""Enough of Discord's HTTP API and gateway, on 127.0.0.1, to run an unmodified bot process.

Interactions may overlap and the process may be killed, which an in-process simulator cannot
offer. Permissions and rate limits are not modelled.
"""

import asyncio
import itertools
import json
import os
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from aiohttp import web

from tests.support.loopback.limits import Json, embed_texts, violations, walk

APP, GUILD, CHANNEL = 10**17 + 1, 10**17 + 2, 10**17 + 3
TOKEN = "MTAwMDAwMDAwMDAwMDAwMDAx.loopbk.not-a-real-token-only-for-loopback-use"
DEADLINE = 3.0
ENTRY_POINT = 4
EPHEMERAL, LOADING = 1 << 6, 1 << 7
MEMBER_PERMISSIONS = str(1 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 16 | 1 << 31)
MANAGER_PERMISSIONS = str(int(MEMBER_PERMISSIONS) | 1 << 5)
_serial = itertools.count()


def snowflake() -> str:
    return str((int(time.time() * 1000) - 1420070400000) << 22 | next(_serial) % (1 << 22))


def person(name: str, id_: int | None = None) -> Json:
    return {
        "id": str(id_ or snowflake()),
        "username": name,
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
    }


def text_of(message: Json) -> str:
    """All that a reader sees in a message, apart from its controls and pictures."""
    texts = [text for embed in message["embeds"] for _, text, _ in embed_texts(embed)]
    texts += [part.get("content", "") for part in walk(message["components"])]
    return "\n".join(filter(None, [message["content"], *texts]))


def buttons(message: Json) -> dict[str, str]:
    """The enabled buttons of a message: label to custom_id."""
    return {
        part.get("label") or part["custom_id"]: part["custom_id"]
        for part in walk(message["components"])
        if part["type"] == 2 and "custom_id" in part and not part.get("disabled")
    }


BOT = person("bot", APP) | {"bot": True}


@dataclass
class Reply:
    """What the bot did about one interaction."""

    channel: int
    clicked: Json | None
    sent: float = field(default_factory=time.perf_counter)
    acknowledged: float | None = None  # seconds until the first answer, a deferral included
    answered: float | None = None  # seconds until there was something to read
    original: Json | None = None
    messages: list[Json] = field(default_factory=list)
    choices: list[Json] = field(default_factory=list)
    done: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def text(self) -> str:
        return "\n".join(map(text_of, self.messages))

    @property
    def private(self) -> bool:
        return bool(self.messages) and all(m["flags"] & EPHEMERAL for m in self.messages)

    def show(self, message: Json | None = None) -> None:
        if message is not None:
            self.messages.append(dict(message))
        if self.answered is None:
            self.answered = time.perf_counter() - self.sent
        self.done.set()


class Refused(Exception):
    """An error answer, as (status, Discord's code, text)."""


class Loopback:
    """The server, and the users' side of it. `faults` lists what Discord would have refused."""

    def __init__(self) -> None:
        self.commands: dict[str, Json] = {}
        self.messages: dict[str, Json] = {}
        self.faults: list[str] = []
        self.syncs = 0
        self.servers: list[int] = []  # that have the bot user, as the next session will tell it
        self.unavailable_servers: list[int] = []
        self.delay = 0.0  # added to every HTTP answer
        self.upload_seconds = 0.0  # before a request with a file arrives
        self.server = GUILD  # where interactions come from
        self.permissions = MEMBER_PERMISSIONS  # of every member
        self.portal: Json = {}  # the application's settings, where they are not the usual ones
        self.logins: Json = {"remaining": 1000, "reset_after": 0}
        self.sync_refusal: tuple[int, int] | None = None
        self.refusals: list[tuple[int, int]] = []  # (status, code) for the next answers to interactions
        self._replies: dict[str, Reply] = {}
        self._processes: list[asyncio.subprocess.Process] = []
        self._sequence = itertools.count(1)
        self._ready = asyncio.Event()

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=10 << 20)
        app.router.add_get("/gateway", self._gateway)
        app.router.add_route("*", "/api/{path:.*}", self._http)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.address = "{}:{}".format(*self._runner.addresses[0])
        return self

    async def __aexit__(self, *_: object) -> None:
        for process in self._processes:
            if process.returncode is None:
                process.kill()
                await process.wait()
        await self._runner.cleanup()

    async def spawn(self, *argv: str, cwd: Path, **env: str) -> asyncio.subprocess.Process:
        """Start a bot in `cwd`, logging to bot.log there. It can reach only this server."""
        self._ready.clear()
        inherited = {k: v for k, v in os.environ.items() if k not in ("DISCORD_TOKEN", "DATABASE_PATH")}
        redirect = {"LOOPBACK_DISCORD": self.address, "PYTHONPATH": str(Path(__file__).parent / "redirect")}
        with (cwd / "bot.log").open("ab") as log:
            process = await asyncio.create_subprocess_exec(
                *argv, cwd=cwd, env=inherited | redirect | env, stdout=log, stderr=log
            )
        self._processes.append(process)
        return process

    async def start(self, *argv: str, cwd: Path, **env: str) -> asyncio.subprocess.Process:
        """Start a bot and wait until it is connected and has commands. Without `env`, pass a token."""
        process = await self.spawn(*argv, cwd=cwd, **(env or {"DISCORD_TOKEN": TOKEN}))
        for _ in range(6000):
            if self._ready.is_set() and self.commands:
                return process
            if process.returncode is not None:
                break
            await asyncio.sleep(0.005)
        raise RuntimeError("the bot did not start: " + (cwd / "bot.log").read_text()[-300:].strip())

    async def drop_gateway(self) -> None:
        """Cut the connection, and wait for the bot to resume."""
        self._ready.clear()
        await self._socket.close(code=4000)
        await asyncio.wait_for(self._ready.wait(), 20)

    async def end_session(self) -> None:
        """Make the bot start a new gateway session, and wait for it."""
        self._ready.clear()
        await self._socket.send_json({"op": 9, "d": False})
        await asyncio.wait_for(self._ready.wait(), 20)

    def forget_replies(self) -> None:
        """Keep a long run from filling this process."""
        self._replies.clear()

    async def slash(
        self, user: Json, name: str, /, *, channel: int = CHANNEL, typing: str | None = None, **values: Any
    ) -> Reply:
        """Run a command or, with `typing`, ask for that option's autocomplete."""
        name, _, subcommand = name.partition(" ")
        command = self.commands[name]
        declared = {option["name"]: option for option in command.get("options", [])}
        if subcommand:
            declared = {option["name"]: option for option in declared[subcommand].get("options", [])}
        options, resolved = [], {"users": {}, "members": {}}
        for key, value in values.items():
            option = declared[key]
            if option["type"] == 6:
                resolved["users"][value["id"]] = value
                resolved["members"][value["id"]] = self._member()
                value = value["id"]
            if option.get("choices") and value not in [c["value"] for c in option["choices"]]:
                raise KeyError(f"/{name} {key} has no choice {value!r}")
            options.append({"name": key, "type": option["type"], "value": value, "focused": key == typing})
        if subcommand:
            options = [{"name": subcommand, "type": 1, "options": options}]
        data = {"id": command["id"], "name": name, "type": 1, "options": options, "resolved": resolved}
        return await self._interact(4 if typing else 2, user, data, channel, None)

    async def click(self, user: Json, message: Json, label: str) -> Reply:
        """Press a button of the message as it stood when it was read, stale or not."""
        return await self.press(user, message, buttons(message)[label])

    async def press(self, user: Json, message: Json, custom_id: str) -> Reply:
        data = {"component_type": 2, "custom_id": custom_id}
        return await self._interact(3, user, data, int(message["channel_id"]), message)

    def _member(self) -> Json:
        return {
            "roles": [],
            "flags": 0,
            "joined_at": "2025-01-01T00:00:00+00:00",
            "permissions": self.permissions,
        }

    async def _interact(self, kind: int, user: Json, data: Json, channel: int, clicked: Json | None) -> Reply:
        id_ = snowflake()
        reply = self._replies[id_] = Reply(channel, clicked)
        await self._dispatch(
            "INTERACTION_CREATE",
            {
                "id": id_,
                "token": id_,
                "application_id": str(APP),
                "type": kind,
                "version": 1,
                "data": data,
                "guild_id": str(self.server),
                "channel_id": str(channel),
                "context": 0,
                "channel": {"id": str(channel), "type": 0, "name": "games", "position": 0},
                "member": self._member() | {"user": user},
                "locale": "en-US",
                "app_permissions": MEMBER_PERMISSIONS,
                "attachment_size_limit": 10 << 20,
                "authorizing_integration_owners": {"0": str(self.server)},
                "entitlements": [],
            }
            | ({"message": clicked} if clicked else {}),
        )
        for seconds in (DEADLINE, 20):
            try:
                await asyncio.wait_for(reply.done.wait(), seconds)
                break
            except TimeoutError:
                if reply.acknowledged is None:
                    break
        return reply

    async def _dispatch(self, event: str, data: Json) -> None:
        await self._socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        socket = self._socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            match json.loads(frame.data)["op"]:
                case 1:
                    await socket.send_json({"op": 11})
                case 2:
                    await self._dispatch(
                        "READY",
                        {
                            "user": BOT,
                            "guilds": [
                                {"id": str(id_), "unavailable": True}
                                for id_ in self.servers + self.unavailable_servers
                            ],
                            "session_id": "s",
                            "shard": [0, 1],
                            "resume_gateway_url": f"ws://{self.address}/gateway",
                            "application": {"id": str(APP), "flags": 0},
                        },
                    )
                    for id_ in self.servers:
                        await self._dispatch("GUILD_CREATE", {"id": str(id_), "unavailable": False})
                    self._ready.set()
                case 6:
                    await self._dispatch("RESUMED", {})
                    self._ready.set()
        return socket

    async def _http(self, request: web.Request) -> web.Response:
        body: Any = {}
        files = []
        if request.content_type == "multipart/form-data":
            form = await request.post()
            await asyncio.sleep(self.upload_seconds)
            body = json.loads(str(form["payload_json"]))
            for part in form.values():
                if isinstance(part, web.FileField):
                    url = f"http://{self.address}/files/{part.filename}"
                    files.append(
                        {
                            "id": snowflake(),
                            "filename": part.filename,
                            "url": url,
                            "proxy_url": url,
                            "size": len(part.file.read()),
                        }
                    )
        elif request.can_read_body:
            body = json.loads(await request.read())
        try:
            if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
                raise Refused(401, 0, "401: Unauthorized")
            if self.refusals and request.match_info["path"].startswith("interactions"):
                raise Refused(*self.refusals.pop(0), "refused on purpose")
            status, answer = (
                200,
                self._route(request.method, request.match_info["path"].split("/"), body, files),
            )
        except Refused as refusal:
            status, code, text = refusal.args
            self.faults.append(text)
            answer = {"code": code, "message": text, "retry_after": 86_400, "global": False}
        if self.delay:
            await asyncio.sleep(self.delay)
        if status == 200 and request.path.endswith("/callback") and "with_response" not in request.query:
            return web.Response(status=204)
        via = {"Via": "loopback"} if status == 429 else {}  # without it, discord.py takes a 429 for a ban
        return web.Response(
            status=status, body=json.dumps(answer).encode(), content_type="application/json", headers=via
        )

    def _route(self, method: str, path: list[str], body: Any, files: list[Json]) -> Any:
        match method, path:
            case "POST", ["interactions", id_, _, "callback"]:
                return self._callback(id_, body["type"], body.get("data") or {}, files)
            case "GET" | "PATCH" | "DELETE", ["webhooks", _, token, "messages", which]:
                reply = self._replies[token]
                message = reply.original if which == "@original" else self.messages.get(which)
                if message is None:
                    raise Refused(404, 10008, "Unknown Message")
                if method == "PATCH":
                    reply.show(message := self._write(message, body, files))
                return message
            case "POST", ["webhooks", _, token]:
                reply = self._replies[token]
                if reply.acknowledged is None:
                    raise Refused(404, 10015, "Unknown Webhook")
                loading = reply.original if reply.original and reply.original["flags"] & LOADING else None
                reply.show(message := self._write(loading or self._blank(reply.channel), body, files))
                return message
            case "POST", ["channels", channel, "messages"]:
                return self._write(self._blank(int(channel)), body, files)
            case "PATCH", ["channels", _, "messages", id_] if id_ in self.messages:
                return self._write(self.messages[id_], body, files)
            case "PUT", ["applications", _, *_, "commands"]:
                if self.sync_refusal:
                    raise Refused(*self.sync_refusal, "refused on purpose")
                if any(each["type"] == ENTRY_POINT and each not in body for each in self.commands.values()):
                    raise Refused(400, 50240, "You cannot remove this app's Entry Point command")
                self.syncs += 1
                self.commands = {
                    c["name"]: {"description": ""} | c | {"id": snowflake(), "application_id": str(APP)}
                    for c in body
                } or self.commands
                return list(self.commands.values()) if body else []
            case "GET", ["applications", _, *_, "commands"]:
                return list(self.commands.values())
            case "GET", ["users", "@me"]:
                return BOT
            case "GET", [*_, "applications", "@me"]:
                return {
                    "id": str(APP),
                    "name": "bot",
                    "description": "",
                    "icon": None,
                    "flags": 0,
                    "bot_public": True,
                    "bot_require_code_grant": False,
                    "owner": BOT,
                    "verify_key": "",
                } | self.portal
            case "GET", ["gateway", "bot"]:
                limit = {"total": 1000, "max_concurrency": 1} | self.logins
                return {"url": f"ws://{self.address}/gateway", "shards": 1, "session_start_limit": limit}
        raise Refused(404, 0, f"not modelled: {method} {'/'.join(path)}")

    def _callback(self, id_: str, kind: int, data: Json, files: list[Json]) -> Json:
        reply = self._replies[id_]
        if reply.acknowledged is not None:
            raise Refused(400, 40060, "Interaction has already been acknowledged")
        if (elapsed := time.perf_counter() - reply.sent) > DEADLINE:
            raise Refused(404, 10062, "Unknown interaction: answered after 3 s")
        if kind in (6, 7) and reply.clicked:
            reply.original = self.messages[reply.clicked["id"]]
        elif kind in (4, 5):
            reply.original = self._blank(reply.channel)
            reply.original["flags"] = data.get("flags", 0) | LOADING
        if kind in (4, 7) and reply.original:
            reply.show(self._write(reply.original, data, files))
        elif kind in (8, 9):
            reply.choices = data.get("choices", [])
            if len(reply.choices) > 25:
                raise Refused(400, 50035, "Invalid Form Body: over 25 choices")
            reply.show()
        reply.acknowledged = elapsed
        answer: Json = {"interaction": {"id": id_, "type": 2}}
        if reply.original:
            answer["interaction"]["response_message_id"] = reply.original["id"]
            answer["resource"] = {"type": kind} | ({"message": reply.original} if kind in (4, 7) else {})
        return answer

    @staticmethod
    def _blank(channel: int) -> Json:
        return {
            "id": snowflake(),
            "channel_id": str(channel),
            "author": BOT,
            "type": 0,
            "flags": 0,
            "content": "",
            "embeds": [],
            "components": [],
            "attachments": [],
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
            "timestamp": "2025-01-01T00:00:00+00:00",
            "edited_timestamp": None,
        }

    def _write(self, message: Json, body: Json, files: list[Json]) -> Json:
        change = {
            key: body[key] or type(message[key])()
            for key in ("content", "embeds", "components")
            if key in body
        }
        change["flags"] = (message["flags"] | (body.get("flags") or 0)) & ~LOADING
        change["allowed_mentions"] = body.get("allowed_mentions")
        if files or "attachments" in body:
            change["attachments"] = files
        if broken := violations(message | change):
            raise Refused(400, 50035, "Invalid Form Body: " + "; ".join(broken))
        message.update(change)
        self.messages[message["id"]] = message
        return message
