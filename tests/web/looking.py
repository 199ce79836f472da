"""What both games' players share."""

import httpx

NEXT = "[data-key=next]"


def look(screen, server, path=""):
    """With no `server`, as in the pocket edition, through the page."""
    if server is None:
        return screen.ask("GET", f"/api/tables/{screen.code}{path}", token=screen.token)
    headers = {"authorization": f"Bearer {screen.token}"}
    url = f"{server.url}/api/tables/{screen.code}{path}"
    return httpx.get(url, headers=headers, timeout=60).raise_for_status().json()
