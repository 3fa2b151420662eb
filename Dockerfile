# Any Debian-like image with Python 3.11 or later and its venv module will do.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
RUN python3 -m venv /tools && python3 -m venv --without-pip /opt/gofish
WORKDIR /source
# Dependencies first, so that a change to the code does not install them again.
COPY constraints.txt ./
RUN /tools/bin/pip --python /opt/gofish/bin/python install --no-cache-dir -r constraints.txt
COPY pyproject.toml README.md ./
COPY api api
COPY frontend frontend
COPY openapi/openapi.json openapi/
RUN /tools/bin/pip --python /opt/gofish/bin/python install --no-cache-dir -c constraints.txt ".[postgres,redis]"

FROM ${BASE}
RUN useradd --uid 10001 --no-create-home gofish && install -d -o gofish /data
COPY --from=build /opt/gofish /opt/gofish
COPY deploy/gofish /usr/local/bin/
# The root file system may be read-only. Python takes TEMP, in memory, if TMPDIR is not writable.
ENV PATH=/usr/local/bin:/usr/bin:/bin \
    TMPDIR=/data \
    TEMP=/dev/shm \
    GOFISH_HOST=0.0.0.0 \
    PORT=8000
USER 10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=15s \
    CMD ["/opt/gofish/bin/python", "-c", "import os, http.client as h; c = h.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); c.request('GET', '/readyz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["gofish"]
CMD ["serve"]
