"""Who may open the pages: this computer alone, or whoever holds the key."""

from hmac import compare_digest

from flask import Flask, Response, abort, request

_REFUSAL = "This page needs its key. Open the link or the QR code that playdle serve printed."


def admit_loopback(app: Flask) -> None:
    # Any other Host is some other site's name, pointed at this computer to read its pages.
    app.config["TRUSTED_HOSTS"] = ["127.0.0.1", "localhost"]


def admit_key_holders(app: Flask, key: str) -> None:
    """The link brings the key, and a cookie carries it from then on."""

    def cookie_name() -> str:
        return f"playdle-{request.environ['SERVER_PORT']}"  # A host's ports share their cookies.

    def is_key(text: str | None) -> bool:
        return compare_digest((text or "").encode(), key.encode())

    @app.before_request
    def check() -> None:
        if not (is_key(request.args.get("key")) or is_key(request.cookies.get(cookie_name()))):
            abort(403, _REFUSAL)

    @app.after_request
    def remember(response: Response) -> Response:
        if is_key(request.args.get("key")):
            response.set_cookie(cookie_name(), key, httponly=True, samesite="Lax")
        return response
