"""What the programs that call a function of the user's share."""

import os
import sys
import traceback


def run(main):
    """Runs `main`, and reports an error from the user's first frame on."""
    try:
        main()
    except Exception as error:
        ours = os.path.dirname(__file__)
        trace = error.__traceback__
        while trace and os.path.dirname(trace.tb_frame.f_code.co_filename) == ours:
            trace = trace.tb_next
        traceback.print_exception(type(error), error, trace)
        sys.exit(1)
