"""How Squardle's loops are compiled.

They allocate nothing, so Numba's reference counting is off: it would cost more than their work.
Only the functions that Python calls are cached, each with its own copy of the inner ones, as Numba
cannot safely link a new caller to a cached recursive function.
"""

from numba import njit

kernel = njit(cache=True, _nrt=False, error_model="numpy")
inner = njit(_nrt=False, error_model="numpy")
