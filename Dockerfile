FROM python:3.12-slim

COPY . /source
RUN pip install --no-cache-dir /source \
    && install -m 755 /source/deploy/restart-slowly /usr/local/bin/ \
    && useradd --system --uid 10001 nimatron \
    && install -d -o nimatron -m 700 /data

USER nimatron
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=60s CMD ["nimatron", "status"]
CMD ["restart-slowly", "nimatron"]
