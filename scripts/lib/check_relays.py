"""Sends a turn through each relay, and says which work. scripts/check-relays installs the library, and runs this."""

import argparse
import asyncio
import base64
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from nostr_sdk import (
    Client,
    ClientMessage,
    ClientNotification,
    Event,
    EventBuilder,
    Filter,
    Keys,
    Kind,
    NostrSdkError,
    RelayMessageEnum,
    RelayOptions,
    RelayUrl,
    Tag,
    Timestamp,
)
from relay_list import BadList, chosen

# As in src/online/signed_turn.rs.
KIND = 33626
LARGEST_TURN = 2560

KEPT_FOR_SECONDS = 600
LONGEST_LIMIT_SECONDS = 300
LONGEST_REASON = 200
# Some relays say OK a moment before they can find the event.
PAUSES_BEFORE_ASKING = (0, 1, 2)

NO_ANSWER = "no answer"
REFUSES = "refuses"
NOT_GIVEN_BACK = "says OK but does not give it back"


class Failure(Exception):
    """What a relay did wrong, with the reason if there is one."""

    def __init__(self, verdict: str, reason: str = "") -> None:
        super().__init__(f"{verdict}: {printable(reason)}" if reason else verdict)


def printable(text: str) -> str:
    """A stranger's words, as one short line of ASCII that cannot steer a terminal."""
    shown = "".join(character if " " <= character <= "~" else "?" for character in text[:LONGEST_REASON])
    return shown + "..." if len(text) > LONGEST_REASON else shown


def largest_turn() -> Event:
    content = base64.b32encode(secrets.token_bytes(LARGEST_TURN)).decode()
    expiry = Timestamp.from_secs(int(time.time()) + KEPT_FOR_SECONDS)
    tags = [Tag.identifier(secrets.token_hex(32)), Tag.expiration(expiry)]
    return EventBuilder(Kind(KIND), content).tags(tags).finalize(Keys.generate())


def filter_for(turn: Event) -> Filter:
    """The page asks for a game's topic, by its two players."""
    players = [turn.author(), Keys.generate().public_key()]
    return Filter().kind(Kind(KIND)).identifier(turn.tags()[0].content()).authors(players)


class RoundTrip:
    """One relay's check."""

    def __init__(self, address: str, seconds: int) -> None:
        self.address = address
        self.seconds = seconds
        self.turn = largest_turn()
        self.is_taken = False
        # Some relays refuse with only a notice, and others greet with one.
        self.last_notice = ""

    async def run(self) -> float:
        """The seconds that it took. Raises a `Failure` if the relay does not work."""
        start = time.monotonic()
        try:
            await asyncio.wait_for(self.there_and_back(), self.seconds)
        except asyncio.TimeoutError as cause:
            notice = self.last_notice and f", only the notice: {self.last_notice}"
            raise self.silence(f"nothing within {self.seconds} s{notice}") from cause
        except NostrSdkError.Generic as cause:
            raise self.silence(cause[0]) from cause
        return time.monotonic() - start

    def silence(self, reason: str) -> Failure:
        return Failure(NOT_GIVEN_BACK if self.is_taken else NO_ANSWER, reason)

    async def there_and_back(self) -> None:
        async with self.connection() as client:
            await self.publish(client)
        self.is_taken = True
        async with self.connection() as client:
            for pause in PAUSES_BEFORE_ASKING:
                await asyncio.sleep(pause)
                if await self.is_given_back(client):
                    return
        raise Failure(NOT_GIVEN_BACK)

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Client]:
        client = Client()
        try:
            url = RelayUrl.parse(self.address)
            await client.add_relay(url, opts=RelayOptions().reconnect(False))
            relay = await client.relay(url)
            # The check's own limit comes first.
            await relay.try_connect(timedelta(seconds=self.seconds + 1))
            yield client
        finally:
            await client.shutdown()

    async def answers(self, client: Client, message: ClientMessage) -> AsyncIterator[RelayMessageEnum]:
        """The library's own `send_event` and `fetch_events` cannot tell a relay's reason from its silence."""
        notifications = client.notifications()
        relay = await client.relay(RelayUrl.parse(self.address))
        await relay.send_msg(message)
        while notification := await notifications.next():
            if isinstance(notification, ClientNotification.MESSAGE):
                answer = notification.message.as_enum()
                if isinstance(answer, RelayMessageEnum.NOTICE):
                    self.last_notice = answer.message
                yield answer

    async def publish(self, client: Client) -> None:
        async for answer in self.answers(client, ClientMessage.event(self.turn)):
            if isinstance(answer, RelayMessageEnum.OK) and answer.event_id == self.turn.id():
                if answer.status or answer.message.startswith("duplicate:"):
                    return
                raise Failure(REFUSES, answer.message)
        raise Failure(NO_ANSWER)

    async def is_given_back(self, client: Client) -> bool:
        async for answer in self.answers(client, ClientMessage.req("check", filter_for(self.turn))):
            if isinstance(answer, RelayMessageEnum.EVENT_MSG):
                if answer.event.id() == self.turn.id() and answer.event.verify():
                    return True
            elif isinstance(answer, RelayMessageEnum.CLOSED):
                raise Failure(NOT_GIVEN_BACK, answer.message)
            elif isinstance(answer, RelayMessageEnum.END_OF_STORED_EVENTS):
                break
        return False


async def check_all(addresses: list[str], seconds: int) -> bool:
    """Prints a line for each relay, in the list's order, and returns whether all work."""
    trips = [asyncio.create_task(RoundTrip(address, seconds).run()) for address in addresses]
    width = max(len(address) for address in addresses)
    all_work = True
    for address, trip in zip(addresses, trips, strict=True):
        try:
            verdict = f"works ({await trip:.2f} s)"
        except Failure as failure:
            verdict = str(failure)
            all_work = False
        print(f"{address:{width}}  {verdict}", flush=True)
    return all_work


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/check-relays",
        description="Leaves a turn on each relay and asks for it again. The exit status is 0 only if all work.",
    )
    parser.add_argument(
        "addresses", nargs="*", metavar="ADDRESS", help="default: SENET_RELAYS if that is set, or else www/relays.txt"
    )
    parser.add_argument("--seconds", type=int, default=20, help="the limit for the whole check (default: %(default)s)")
    options = parser.parse_intermixed_args()
    if not 1 <= options.seconds <= LONGEST_LIMIT_SECONDS:
        parser.error(f"--seconds must be from 1 to {LONGEST_LIMIT_SECONDS}")
    try:
        options.addresses = chosen(options.addresses)
    except BadList as cause:
        parser.error(printable(str(cause)))
    return options


if __name__ == "__main__":
    asked = arguments()
    try:
        raise SystemExit(0 if asyncio.run(check_all(asked.addresses, asked.seconds)) else 1)
    except KeyboardInterrupt:
        raise SystemExit(130) from None
