"""A client that knows ENet and nothing of the game, so it sends whatever it is given."""
import ctypes
import ctypes.util
import socket
import time
from ctypes import POINTER, Structure, byref, c_char_p, c_int, c_size_t, c_uint8, c_uint16, c_uint32, c_void_p


class Address(Structure):
    _fields_ = [("host", c_uint8 * 4), ("port", c_uint16)]


class Packet(Structure):
    _fields_ = [("references", c_size_t), ("flags", c_uint32), ("data", c_void_p), ("size", c_size_t)]


class Event(Structure):
    _fields_ = [("type", c_int), ("peer", c_void_p), ("channel", c_uint8), ("data", c_uint32),
                ("packet", POINTER(Packet))]


RECEIVE, RELIABLE = 3, 1
enet = ctypes.CDLL(ctypes.util.find_library("enet"))
for name, result, parameters in (
        ("host_create", c_void_p, [c_void_p, c_size_t, c_size_t, c_uint32, c_uint32]),
        ("host_connect", c_void_p, [c_void_p, POINTER(Address), c_size_t, c_uint32]),
        ("host_service", c_int, [c_void_p, POINTER(Event), c_uint32]),
        ("host_destroy", None, [c_void_p]),
        ("packet_create", c_void_p, [c_char_p, c_size_t, c_uint32]),
        ("packet_destroy", None, [POINTER(Packet)]),
        ("peer_send", c_int, [c_void_p, c_uint8, c_void_p])):
    function = getattr(enet, "enet_" + name)
    function.restype, function.argtypes = result, parameters


def answer_to(port, make_packets, wanted):
    """Sends make_packets(the server's first two packets). Returns whether one with `wanted` in it came back."""
    host = enet.enet_host_create(None, 1, 1, 0, 0)
    peer = enet.enet_host_connect(host, Address(tuple(socket.inet_aton("127.0.0.1")), port), 1, 0)
    received, event, deadline = [], Event(), time.monotonic() + 60
    try:
        while time.monotonic() < deadline:
            if enet.enet_host_service(host, byref(event), 50) <= 0 or event.type != RECEIVE:
                continue
            received.append(ctypes.string_at(event.packet[0].data, event.packet[0].size))
            enet.enet_packet_destroy(event.packet)
            if len(received) == 2:
                for packet in make_packets(*received):
                    enet.enet_peer_send(peer, 0, enet.enet_packet_create(packet, len(packet), RELIABLE))
            elif wanted.encode() in received[-1]:
                return True
        return False
    finally:
        enet.enet_host_destroy(host)
