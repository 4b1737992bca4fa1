"""Forwards a live table's messages between its tablet and its phones, and keeps none of them.

A connection's first message says who it is: `host SECRET` or `guest KEY`. A table's key is a hash
of its secret, so the relay needs no list of tables and a guest cannot pose as the tablet.

The host is answered with the JSON list of the addresses at which phones reach this server. From
then on its messages are `GUEST TEXT` both ways. A bare `GUEST` says that the guest has gone, or
sends it away, and an empty message is echoed as a heartbeat. A guest's messages are bare text.
"""

import asyncio
import json
import re
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from hashlib import sha256
from itertools import count
from urllib.parse import urlsplit

from starlette.websockets import WebSocket, WebSocketDisconnect

MAX_CONNECTIONS = 400
MAX_PER_ADDRESS = 40
MAX_GUESTS = 16
MAX_BACKLOG = 2**21
"""Characters that may wait for a connection that is not reading."""
GREETING_SECONDS = 5.0
_GREETING = re.compile(r"(host|guest) ([0-9a-f]{32})")


@dataclass(frozen=True)
class Allowance:
    size: int
    """Bytes in a message."""
    rate: int
    """Messages a second, with bursts of twice as many."""


HOST = Allowance(size=2**18, rate=400)
GUEST = Allowance(size=2**16, rate=20)


class Closing(IntEnum):
    """Why the relay ends a connection, as a WebSocket close code."""

    DONE = 1000
    MALFORMED = 1008
    TOO_BIG = 1009
    FULL = 1013
    NO_TABLE = 4404
    REPLACED = 4409
    TOO_FAST = 4429


class RefusedError(Exception):
    def __init__(self, code: Closing) -> None:
        super().__init__(code.name)
        self.code = code


def table_key(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()[:32]


class Connection:
    """A socket with a queue of its own, so that nobody waits for a slow reader."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._queue: asyncio.Queue[str] = asyncio.Queue()
        self._backlog = 0
        self.ended: asyncio.Future[Closing] = asyncio.get_running_loop().create_future()

    def send(self, text: str) -> None:
        self._backlog += len(text) + 1
        if self._backlog > MAX_BACKLOG:
            self.end(Closing.TOO_FAST)
        else:
            self._queue.put_nowait(text)

    def end(self, code: Closing) -> None:
        if not self.ended.done():
            self.ended.set_result(code)

    async def write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                text = await self._queue.get()
                await self._socket.send_text(text)
                self._backlog -= len(text) + 1

    async def read(self, size: int) -> str:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise RefusedError(Closing.DONE)
        text: str | None = message.get("text")
        if text is None:
            raise RefusedError(Closing.MALFORMED)
        if len(text.encode()) > size:
            raise RefusedError(Closing.TOO_BIG)
        return text

    async def messages(self, allowance: Allowance) -> AsyncIterator[str]:
        credit = burst = 2.0 * allowance.rate
        before = time.monotonic()
        while True:
            text = await self.read(allowance.size)
            now = time.monotonic()
            credit, before = min(burst, credit + (now - before) * allowance.rate) - 1, now
            if credit < 0:
                raise RefusedError(Closing.TOO_FAST)
            yield text


@dataclass
class Table:
    host: Connection
    guests: dict[str, Connection] = field(default_factory=dict)


class Relay:
    def __init__(self, addresses: Sequence[str] = ()) -> None:
        self._addresses = json.dumps(list(addresses))
        self._tables: dict[str, Table] = {}
        self._connections: Counter[str] = Counter()
        self._numbers = count(1)

    async def serve(self, socket: WebSocket) -> None:
        address = socket.client.host if socket.client else ""
        crowded = (
            self._connections.total() >= MAX_CONNECTIONS
            or self._connections[address] >= MAX_PER_ADDRESS
        )
        if crowded or not _is_own_origin(socket):
            await socket.close()
            return
        self._connections += Counter([address])
        try:
            await socket.accept()
            await self._carry(socket)
        finally:
            self._connections -= Counter([address])

    async def _carry(self, socket: WebSocket) -> None:
        connection = Connection(socket)
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(job) for job in (connection.write(), self._hear(connection))]
            code = await connection.ended
            for task in tasks:
                task.cancel()
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            await asyncio.wait_for(socket.close(code), GREETING_SECONDS)

    async def _hear(self, connection: Connection) -> None:
        try:
            async with asyncio.timeout(GREETING_SECONDS):
                greeting = _GREETING.fullmatch(await connection.read(GUEST.size))
            if greeting is None:
                raise RefusedError(Closing.MALFORMED)
            if greeting[1] == "host":
                await self._host(connection, table_key(greeting[2]))
            else:
                await self._guest(connection, greeting[2])
        except RefusedError as refusal:
            connection.end(refusal.code)
        except TimeoutError:
            connection.end(Closing.MALFORMED)

    async def _host(self, host: Connection, key: str) -> None:
        if earlier := self._tables.get(key):
            earlier.host.end(Closing.REPLACED)
        table = self._tables[key] = Table(host)
        host.send(self._addresses)
        try:
            async for message in host.messages(HOST):
                name, _, text = message.partition(" ")
                if not name:
                    host.send("")
                elif (guest := table.guests.get(name)) and text:
                    guest.send(text)
                elif guest:
                    guest.end(Closing.DONE)
        finally:
            if self._tables.get(key) is table:
                del self._tables[key]
            for guest in table.guests.values():
                guest.end(Closing.NO_TABLE)

    async def _guest(self, guest: Connection, key: str) -> None:
        table = self._tables.get(key)
        if table is None:
            raise RefusedError(Closing.NO_TABLE)
        if len(table.guests) >= MAX_GUESTS:
            raise RefusedError(Closing.FULL)
        name = str(next(self._numbers))
        table.guests[name] = guest
        try:
            async for text in guest.messages(GUEST):
                if text:
                    table.host.send(f"{name} {text}")
        finally:
            del table.guests[name]
            table.host.send(name)


def _is_own_origin(socket: WebSocket) -> bool:
    """Whether the page that connects came from this server, or from the proxy in front of it."""
    headers = socket.headers
    try:
        origin = urlsplit(headers.get("origin", "")).netloc
    except ValueError:
        return False
    return bool(origin) and origin in (headers.get("host"), headers.get("x-forwarded-host"))
