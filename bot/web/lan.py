"""The address at which a phone can reach this computer."""

import socket
from ipaddress import IPv4Address, IPv4Network

import psutil

# A home's router most often hands out the first. Containers and VPNs favour the others.
_HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def lan_addresses() -> list[str]:
    """The private addresses of the adapters that are up, the likeliest first."""
    running = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    addresses = [
        IPv4Address(each.address)
        for name, assigned in psutil.net_if_addrs().items()
        for each in assigned
        if name in running and each.family == socket.AF_INET
    ]
    return [str(each) for network in _HOME_NETWORKS for each in addresses if each in network]
